"""Changes the library, and checks that nothing wrong is proved."""
