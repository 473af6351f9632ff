packages:
  - apps/*
  - packages/*
  - bench
  - docs
  - e2e

# esbuild ships its binary in a package, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild
