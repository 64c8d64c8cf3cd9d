"""The renderer: templated modules and feature flags in, one standalone file out."""
