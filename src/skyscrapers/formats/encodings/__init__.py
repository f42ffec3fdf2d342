"""Ways of packing numbers that several formats share."""
