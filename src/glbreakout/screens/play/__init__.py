"""The screens of the campaign, of other level sets and of Avalanche."""
