apiVersion: config.kubernetes.io/v1alpha1
kind: KRMFunctionDefinition
metadata:
  name: validate
image: localhost/krm-fleet/validate
description: Gives the API server's verdict on each resource, without a cluster.
tags:
- validator
sourceURL: functions/validate
examplePackageURLs:
- functions/validate/examples
emails: []
license: NOASSERTION
spec:
  group: fn.krm-fleet.dev
  description: Gives the API server's verdict on each resource, without a cluster.
  publisher: krm-fleet
  names:
    kind: Validate
  versions:
  - name: v1alpha1
    idempotent: true
    usage: README.md
    examples:
    - examples
    runtime:
      container:
        image: localhost/krm-fleet/validate:dev
        requireNetwork: true
        requireStorageMount: false
    schema:
      openAPIV3Schema:
        type: object
        description: Built-in kinds, and the CRDs and XRDs in the input, are always known.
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
            - Validate
          metadata:
            type: object
            description: Standard object metadata.
            properties:
              name:
                type: string
              namespace:
                type: string
            additionalProperties: true
          schemas:
            type: array
            description: More schemas.
            default: []
            items:
              description: A CRD, an XRD, a Crossplane Provider, Function or Configuration, an OpenAPI document, or a file or folder of them.
              additionalProperties: true
          packages:
            type: array
            description: Crossplane packages to download, with their dependencies.
            default: []
            items:
              type: string
              description: An image with a tag, a digest or a version constraint.
              minLength: 1
          cacheDir:
            type: string
            description: "Where downloaded packages are kept: an existing folder inside the config's."
          missingSchemas:
            type: string
            description: What a kind with no schema gives.
            enum:
            - error
            - warning
            - ignore
            default: warning
          nodePortRange:
            type: string
            description: The cluster's --service-node-port-range.
            pattern: ^[0-9]{1,5}-[0-9]{1,5}$
            default: 1-65535
          skipKinds:
            type: array
            description: Kinds to leave unchecked.
            default: []
            items:
              type: string
              description: "`Kind`, or `group/version/Kind`."
          explain:
            type: boolean
            description: Report each change as an info result.
        additionalProperties: false
