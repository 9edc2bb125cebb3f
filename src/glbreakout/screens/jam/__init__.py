"""The screens of Jewel Jam."""
