# pnpm build && REGISTRY=registry.example.com/krm-fleet VERSION=1.2.3 docker buildx bake --push

variable "REGISTRY" {
  default = "localhost/krm-fleet"
}

variable "VERSION" {
  default = "dev"
}

# Comma-separated, such as "1.2.3,1.2,1".
variable "TAGS" {
  default = VERSION
}

variable "NODE_IMAGE" {
  default = "node:26-slim"
}

# The static functions are compiled in this one, on each platform.
variable "MICROMAMBA_IMAGE" {
  default = "mambaorg/micromamba:2.3.2"
}

# The repository and commit, for the images' labels.
variable "SOURCE" {
  default = ""
}

variable "REVISION" {
  default = ""
}

variable "FUNCTIONS" {
  default = [
    "apply-replacements",
    "example-app",
    "generate-config",
    "name-reference",
    "patch",
    "pipeline",
    "prefix-suffix",
    "render-composition",
    "set-annotations",
    "set-image",
    "set-labels",
    "set-namespace",
    "set-replicas",
    "validate",
    "value-add",
    "var-reference",
  ]
}

variable "ON_NODE" {
  default = ["pipeline", "validate"]
}

function "tags" {
  params = [name]
  result = [for tag in split(",", TAGS) : "${REGISTRY}/${name}:${tag}"]
}

group "default" {
  targets = ["functions", "krm-fleet"]
}

target "_common" {
  dockerfile = "Dockerfile.base"
  platforms  = ["linux/amd64", "linux/arm64"]
  args = {
    NODE_IMAGE       = NODE_IMAGE
    MICROMAMBA_IMAGE = MICROMAMBA_IMAGE
    VERSION          = VERSION
    SOURCE           = SOURCE
    REVISION         = REVISION
  }
}

target "functions" {
  matrix   = { item = FUNCTIONS }
  name     = item
  inherits = ["_common"]
  target   = contains(ON_NODE, item) ? "node-function" : "static-function"
  args     = { FUNCTION = item }
  tags     = tags(item)
}

target "krm-fleet" {
  inherits = ["_common"]
  target   = "cli"
  tags     = tags("krm-fleet")
}
