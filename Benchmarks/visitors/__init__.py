"""What a visitor gets: bytes, sharpness, loading, access and search."""
