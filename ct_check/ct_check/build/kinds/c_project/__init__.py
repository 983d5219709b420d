"""What the projects of C and C++ share: commands for each file, and a build from those."""
