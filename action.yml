name: krm-fleet
description: Validates what a repository deploys, and shows what a pull request changes in each build.

inputs:
  path:
    description: The folder to check.
    default: .
  strict:
    description: Fail on warnings too.
    default: 'false'
  diff:
    description: Put the changes to the built resources in the job's summary.
    default: 'true'
  revision:
    description: The revision to compare with. By default, the base of the pull request.
    default: ''
  flags:
    description: Flags for both commands, such as --enable-helm. Spaces or line breaks separate them.
    default: ''

outputs:
  diff-file:
    description: A file with the diff as Markdown, for a comment. Empty if there was nothing to compare with.
    value: ${{ steps.diff.outputs.file }}

runs:
  using: composite
  steps:
    - id: build
      name: Build krm-fleet
      shell: bash
      working-directory: ${{ github.action_path }}
      run: '[ -x dist/bin/krm-fleet ] || npm run prepare'

    - name: Validate
      shell: bash
      env:
        FLEET: ${{ github.action_path }}/dist/bin/krm-fleet
        FOLDER: ${{ inputs.path }}
        FLAGS: ${{ inputs.flags }}
        STRICT: ${{ inputs.strict }}
      run: |
        read -r -a flags <<<"${FLAGS//$'\n'/ }"
        if [ "$STRICT" = true ]; then flags+=(--strict); fi
        "$FLEET" validate --output github "${flags[@]}" -- "$FOLDER"

    - id: diff
      name: Diff
      if: ${{ !cancelled() && steps.build.outcome == 'success' && inputs.diff == 'true' && (inputs.revision || github.event.pull_request.base.sha) }}
      shell: bash
      env:
        FLEET: ${{ github.action_path }}/dist/bin/krm-fleet
        FOLDER: ${{ inputs.path }}
        FLAGS: ${{ inputs.flags }}
        REVISION: ${{ inputs.revision }}
        BASE: ${{ github.event.pull_request.base.sha }}
        HEAD: ${{ github.event.pull_request.head.sha }}
      run: |
        read -r -a flags <<<"${FLAGS//$'\n'/ }"
        if [ -z "$REVISION" ]; then
          # A pull request is checked out merged into the newest commit of its base.
          read -r first second _ <<<"$(git -C "$FOLDER" cat-file commit HEAD | sed -n '/^$/q; s/^parent //p' | xargs)"
          if [ "$second" = "$HEAD" ]; then REVISION=$first; else REVISION=$BASE; fi
        fi
        if ! git -C "$FOLDER" rev-parse --quiet --verify --end-of-options "$REVISION^{commit}" >/dev/null; then
          depth=()
          if [ "$(git -C "$FOLDER" rev-parse --is-shallow-repository)" = true ]; then depth=(--depth 1); fi
          git -C "$FOLDER" fetch --quiet --no-tags "${depth[@]}" -- origin "${REVISION#origin/}"
          REVISION=$(git -C "$FOLDER" rev-parse FETCH_HEAD)
        fi
        file=$(mktemp "$RUNNER_TEMP/krm-fleet-diff.XXXXXX")
        echo "file=$file" >>"$GITHUB_OUTPUT"
        "$FLEET" diff --output markdown "${flags[@]}" -- "$REVISION" "$FOLDER" >"$file" || status=$?
        cat "$file" >>"$GITHUB_STEP_SUMMARY"
        exit "${status:-0}"
