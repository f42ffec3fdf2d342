"""Almost Locked Sets, and the techniques that are made of them."""
