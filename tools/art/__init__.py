"""The drawings behind textures/. Lengths are texels; x runs right and y down."""
