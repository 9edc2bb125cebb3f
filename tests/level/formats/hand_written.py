"""A level as a person types it."""

CASTLE = '''\
# my notes: took 3 hours
name = "Castle"
par = 77
enemies = ["mote","sentry"]
bricks = """
#gg#
R..R
"""
# older layout:
# gggg
[legend]
"#" = "wall"
g = { color = "gold", hits = 2 }
z = { kind = "jewel", variety = 5, drop = "life" } # not used yet
'''
