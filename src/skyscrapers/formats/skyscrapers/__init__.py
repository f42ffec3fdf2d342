"""The formats that hold only Skyscrapers, one module each."""
