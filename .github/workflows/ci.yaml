name: CI

on:
  pull_request:
  push:
    branches: [main]
    tags: ['v*']

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      KPT_VERSION: v1.0.0-beta.56
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - name: Install kpt
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release download "$KPT_VERSION" --repo kptdev/kpt --pattern kpt_linux_amd64 --dir "$RUNNER_TEMP"
          sudo install "$RUNNER_TEMP/kpt_linux_amd64" /usr/local/bin/kpt
      - run: .ci/run

  images:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v5
        with:
          # Every tag, to tell whether this release is the newest of its line.
          fetch-depth: 0
          persist-credentials: false
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v5
        with:
          # The images' own Node, which accepts only a code cache that it made.
          node-version: 26
          check-latest: true
      - name: Name the images
        run: |
          version=${GITHUB_REF_NAME#v}
          if [ "$version" != "$(jq -r .version package.json)" ]; then
            echo "::error file=package.json::the version is not the tag's, $version"
            exit 1
          fi
          tags=$(.github/image-tags.sh "$version")
          {
            echo "REGISTRY=ghcr.io/${GITHUB_REPOSITORY,,}"
            echo "VERSION=$version"
            echo "TAGS=$tags"
            echo "SOURCE=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
            echo "REVISION=$GITHUB_SHA"
          } >> "$GITHUB_ENV"
      - run: pnpm install --frozen-lockfile
      - run: pnpm build
      - uses: docker/setup-qemu-action@v3
      - uses: docker/setup-buildx-action@v3
      - name: Start each image on each platform
        # The push below takes the same layers from the builder's cache.
        run: |
          mapfile -t images < <(docker buildx bake --print | jq -r '.target[].tags[0]')
          for platform in linux/amd64 linux/arm64; do
            docker buildx bake --load --set "*.platform=$platform"
            DOCKER_DEFAULT_PLATFORM=$platform .github/start-images.sh "${images[@]}"
          done
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - name: Push each image that does not have this version yet
        # A version's tag never moves, and a second attempt finishes what the first began.
        run: |
          targets=$(docker buildx bake --print | jq -r '.target | to_entries[] | "\(.key) \(.value.tags[0])"')
          missing=()
          while read -r target image; do
            docker buildx imagetools inspect "$image" > /dev/null 2>&1 || missing+=("$target")
          done <<< "$targets"
          if [ "${#missing[@]}" -gt 0 ]; then docker buildx bake --push "${missing[@]}"; fi
