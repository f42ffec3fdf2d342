"""Choose between formats that look alike."""
