"""The tools that the pixel canvas forwards the pointer to."""
