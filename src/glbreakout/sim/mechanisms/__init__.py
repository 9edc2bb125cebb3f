"""The kinds of brick that are not broken but steer the ball: each world's mechanic."""
