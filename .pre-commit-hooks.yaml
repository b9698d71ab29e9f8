# A change to any file, even a deletion, can reach a build elsewhere, so the hooks always get whole folders.
- id: krm-fleet-validate
  name: krm-fleet validate
  description: Builds what the repository deploys, and checks it as the API server would.
  language: node
  entry: krm-fleet validate
  args: [.]
  pass_filenames: false
  always_run: true

- id: krm-fleet-run
  name: krm-fleet run
  description: Rewrites manifests to follow a config. Give the config and the folders as args.
  language: node
  entry: krm-fleet run --write
  pass_filenames: false
  always_run: true
