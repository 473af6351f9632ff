packages:
  - apps/*
  - packages/*
  - bench
  - docs
  - e2e

# A game's tests use the server and the browser tests' helpers, which themselves use the games.
ignoreWorkspaceCycles: true

# esbuild ships its binary in a package, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild
