apiVersion: config.kubernetes.io/v1alpha1
kind: KRMFunctionDefinition
metadata:
  name: render-composition
image: localhost/krm-fleet/render-composition
description: Adds the resources that Crossplane would compose.
tags:
- generator
sourceURL: functions/render-composition
examplePackageURLs:
- functions/render-composition/examples
emails: []
license: NOASSERTION
spec:
  group: fn.krm-fleet.dev
  description: Adds the resources that Crossplane would compose.
  publisher: krm-fleet
  names:
    kind: RenderComposition
  versions:
  - name: v1alpha1
    idempotent: true
    usage: README.md
    examples:
    - examples
    runtime:
      container:
        image: localhost/krm-fleet/render-composition:dev
        requireNetwork: false
        requireStorageMount: false
    schema:
      openAPIV3Schema:
        type: object
        description: The Compositions, XRDs and EnvironmentConfigs in the input are always known.
        required:
        - apiVersion
        - kind
        properties:
          apiVersion:
            type: string
            enum:
            - fn.krm-fleet.dev/v1alpha1
          kind:
            type: string
            enum:
            - RenderComposition
          metadata:
            type: object
            description: Standard object metadata.
            properties:
              name:
                type: string
              namespace:
                type: string
            additionalProperties: true
          definitions:
            type: array
            description: More Compositions, XRDs, EnvironmentConfigs and Functions.
            default: []
            items:
              description: A resource, or a file of them.
              additionalProperties: true
          observedResources:
            type: array
            description: Composed resources that exist already.
            default: []
            items:
              description: A resource, or a file of them.
              additionalProperties: true
          context:
            type: object
            description: The context that each pipeline starts with.
            default: {}
            additionalProperties: true
          explain:
            type: boolean
            description: Report each change as an info result.
        additionalProperties: false
