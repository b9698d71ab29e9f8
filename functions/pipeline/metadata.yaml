apiVersion: config.kubernetes.io/v1alpha1
kind: KRMFunctionDefinition
metadata:
  name: pipeline
image: localhost/krm-fleet/pipeline
description: Runs several functions, or a kustomization, in one process.
tags:
- mutator
- generator
- validator
sourceURL: functions/pipeline
examplePackageURLs:
- functions/pipeline/examples
emails: []
license: NOASSERTION
spec:
  group: fn.krm-fleet.dev
  description: Runs several functions, or a kustomization, in one process.
  publisher: krm-fleet
  names:
    kind: Pipeline
  versions:
  - name: v1alpha1
    idempotent: true
    usage: README.md
    examples:
    - examples
    runtime:
      container:
        image: localhost/krm-fleet/pipeline:dev
        requireNetwork: true
        requireStorageMount: false
    schema:
      openAPIV3Schema:
        type: object
        description: Runs its steps in order.
        required:
        - apiVersion
        - kind
        - steps
        properties:
          apiVersion:
            type: string
            enum:
            - fn.krm-fleet.dev/v1alpha1
          kind:
            type: string
            enum:
            - Pipeline
          metadata:
            type: object
            description: Standard object metadata.
            properties:
              name:
                type: string
              namespace:
                type: string
            additionalProperties: true
          steps:
            type: array
            description: Any function's configs. A step's `kind` picks its function; its apiVersion may be left out.
            items:
              type: object
              additionalProperties: true
          explain:
            type: boolean
            description: Report each change as an info result.
        additionalProperties: false
