"""Pictures as colour-blind people see them, and how far apart two colours look."""

import numpy as np

# On linear light: Viénot, Brettel and Mollon, 1999; for tritanopia Machado and others, 2009.
PROTANOPIA = np.array([[0.11238, 0.88762, 0], [0.11238, 0.88762, 0], [0.00401, -0.00401, 1]])
DEUTERANOPIA = np.array([[0.29275, 0.70725, 0], [0.29275, 0.70725, 0], [-0.02234, 0.02234, 1]])
TRITANOPIA = np.array([[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]])
VISIONS = {"full": np.eye(3), "protan": PROTANOPIA, "deutan": DEUTERANOPIA, "tritan": TRITANOPIA}
_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def lab(light, vision):
    """CIELAB, in which a distance of about 2 can just be seen."""
    xyz = _XYZ @ np.clip(vision @ light, 0, 1) / _XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def color_distance(first, second, vision):
    return np.linalg.norm(lab(first, vision) - lab(second, vision))
