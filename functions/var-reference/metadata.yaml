apiVersion: config.kubernetes.io/v1alpha1
kind: KRMFunctionDefinition
metadata:
  name: var-reference
image: localhost/krm-fleet/var-reference
description: Expands $(NAME) with values read from other resources.
tags:
- mutator
sourceURL: functions/var-reference
examplePackageURLs:
- functions/var-reference/examples
emails: []
license: NOASSERTION
spec:
  group: fn.krm-fleet.dev
  description: Expands $(NAME) with values read from other resources.
  publisher: krm-fleet
  names:
    kind: VarReferenceTransformer
  versions:
  - name: v1alpha1
    idempotent: true
    usage: README.md
    examples:
    - examples
    runtime:
      container:
        image: localhost/krm-fleet/var-reference:dev
        requireNetwork: false
        requireStorageMount: false
    schema:
      openAPIV3Schema:
        type: object
        description: Takes `vars` as a kustomization writes them.
        required:
        - apiVersion
        - kind
        - vars
        properties:
          apiVersion:
            type: string
            enum:
            - fn.krm-fleet.dev/v1alpha1
          kind:
            type: string
            enum:
            - VarReferenceTransformer
          metadata:
            type: object
            description: Standard object metadata.
            properties:
              name:
                type: string
              namespace:
                type: string
            additionalProperties: true
          vars:
            type: array
            description: The vars to expand.
            items:
              type: object
              required:
              - name
              - objref
              properties:
                name:
                  type: string
                  description: Written as `$(NAME)` where it is used.
                  minLength: 1
                objref:
                  type: object
                  description: The resource that holds the value.
                  required:
                  - kind
                  - name
                  properties:
                    apiVersion:
                      type: string
                      description: Its apiVersion.
                    group:
                      type: string
                      description: Its API group, in place of apiVersion.
                    version:
                      type: string
                      description: Its API version, in place of apiVersion.
                    kind:
                      type: string
                      description: Its kind.
                      minLength: 1
                    name:
                      type: string
                      description: Its name, now or before a rename.
                      minLength: 1
                    namespace:
                      type: string
                      description: Its namespace, if that matters.
                  additionalProperties: false
                fieldref:
                  type: object
                  description: The field that holds the value.
                  properties:
                    fieldPath:
                      type: string
                      description: Such as `spec.ports[0].port`; by default `metadata.name`.
                  additionalProperties: false
              additionalProperties: false
          fieldSpecs:
            type: array
            description: Replaces the default fields.
            items:
              type: object
              required:
              - path
              properties:
                group:
                  type: string
                  description: The API group; `core` for the core group alone.
                version:
                  type: string
                  description: The API version.
                kind:
                  type: string
                  description: The kind.
                path:
                  type: string
                  description: Keys joined by `/`. `\/` is a slash, and `name[]` a list that is never created.
                  minLength: 1
                create:
                  type: boolean
                  description: Add the field where it is missing.
              additionalProperties: false
          exclude:
            type: array
            description: Resources, or single fields, to leave alone.
            items:
              type: object
              minProperties: 1
              properties:
                group:
                  type: string
                  description: The API group, or a pattern.
                version:
                  type: string
                  description: The API version, or a pattern.
                kind:
                  type: string
                  description: The kind, or a pattern.
                name:
                  type: string
                  description: The name, now or before a rename, or a pattern.
                namespace:
                  type: string
                  description: The namespace, now or before a move, or a pattern.
                labelSelector:
                  type: string
                  description: "Labels, in kubectl syntax: `tier=web,env in (a,b)`."
                annotationSelector:
                  type: string
                  description: Annotations, in the same syntax.
                path:
                  type: string
                  description: Excludes only this field of them, with a path as in a field spec.
                  minLength: 1
              additionalProperties: false
          assumeExisting:
            type: array
            description: Resources that the other namespace already has, so that a reference to one still works after a move.
            items:
              type: object
              minProperties: 1
              properties:
                group:
                  type: string
                  description: The API group, or a pattern.
                version:
                  type: string
                  description: The API version, or a pattern.
                kind:
                  type: string
                  description: The kind, or a pattern.
                name:
                  type: string
                  description: The name, now or before a rename, or a pattern.
                namespace:
                  type: string
                  description: The namespace, now or before a move, or a pattern.
                labelSelector:
                  type: string
                  description: "Labels, in kubectl syntax: `tier=web,env in (a,b)`."
                annotationSelector:
                  type: string
                  description: Annotations, in the same syntax.
              additionalProperties: false
          configurations:
            type: array
            description: "More fields and references: file names, or their content inline."
            items:
              properties:
                namespace:
                  type: array
                  description: Fields that hold the namespace.
                  items:
                    type: object
                    required:
                    - path
                    properties:
                      group:
                        type: string
                        description: The API group; `core` for the core group alone.
                      version:
                        type: string
                        description: The API version.
                      kind:
                        type: string
                        description: The kind.
                      path:
                        type: string
                        description: Keys joined by `/`. `\/` is a slash, and `name[]` a list that is never created.
                        minLength: 1
                      create:
                        type: boolean
                        description: Add the field where it is missing.
                    additionalProperties: false
                namePrefix:
                  type: array
                  description: Fields that take the prefix.
                  items:
                    type: object
                    required:
                    - path
                    properties:
                      group:
                        type: string
                        description: The API group; `core` for the core group alone.
                      version:
                        type: string
                        description: The API version.
                      kind:
                        type: string
                        description: The kind.
                      path:
                        type: string
                        description: Keys joined by `/`. `\/` is a slash, and `name[]` a list that is never created.
                        minLength: 1
                      create:
                        type: boolean
                        description: Add the field where it is missing.
                    additionalProperties: false
                nameSuffix:
                  type: array
                  description: Fields that take the suffix.
                  items:
                    type: object
                    required:
                    - path
                    properties:
                      group:
                        type: string
                        description: The API group; `core` for the core group alone.
                      version:
                        type: string
                        description: The API version.
                      kind:
                        type: string
                        description: The kind.
                      path:
                        type: string
                        description: Keys joined by `/`. `\/` is a slash, and `name[]` a list that is never created.
                        minLength: 1
                      create:
                        type: boolean
                        description: Add the field where it is missing.
                    additionalProperties: false
                commonLabels:
                  type: array
                  description: Maps that get the labels with includeSelectors.
                  items:
                    type: object
                    required:
                    - path
                    properties:
                      group:
                        type: string
                        description: The API group; `core` for the core group alone.
                      version:
                        type: string
                        description: The API version.
                      kind:
                        type: string
                        description: The kind.
                      path:
                        type: string
                        description: Keys joined by `/`. `\/` is a slash, and `name[]` a list that is never created.
                        minLength: 1
                      create:
                        type: boolean
                        description: Add the field where it is missing.
                    additionalProperties: false
                templateLabels:
                  type: array
                  description: Maps that get the labels with includeTemplates or includeSelectors.
                  items:
                    type: object
                    required:
                    - path
                    properties:
                      group:
                        type: string
                        description: The API group; `core` for the core group alone.
                      version:
                        type: string
                        description: The API version.
                      kind:
                        type: string
                        description: The kind.
                      path:
                        type: string
                        description: Keys joined by `/`. `\/` is a slash, and `name[]` a list that is never created.
                        minLength: 1
                      create:
                        type: boolean
                        description: Add the field where it is missing.
                    additionalProperties: false
                labels:
                  type: array
                  description: Maps that always get the labels.
                  items:
                    type: object
                    required:
                    - path
                    properties:
                      group:
                        type: string
                        description: The API group; `core` for the core group alone.
                      version:
                        type: string
                        description: The API version.
                      kind:
                        type: string
                        description: The kind.
                      path:
                        type: string
                        description: Keys joined by `/`. `\/` is a slash, and `name[]` a list that is never created.
                        minLength: 1
                      create:
                        type: boolean
                        description: Add the field where it is missing.
                    additionalProperties: false
                commonAnnotations:
                  type: array
                  description: Maps that take annotations.
                  items:
                    type: object
                    required:
                    - path
                    properties:
                      group:
                        type: string
                        description: The API group; `core` for the core group alone.
                      version:
                        type: string
                        description: The API version.
                      kind:
                        type: string
                        description: The kind.
                      path:
                        type: string
                        description: Keys joined by `/`. `\/` is a slash, and `name[]` a list that is never created.
                        minLength: 1
                      create:
                        type: boolean
                        description: Add the field where it is missing.
                    additionalProperties: false
                images:
                  type: array
                  description: Fields that hold an image.
                  items:
                    type: object
                    required:
                    - path
                    properties:
                      group:
                        type: string
                        description: The API group; `core` for the core group alone.
                      version:
                        type: string
                        description: The API version.
                      kind:
                        type: string
                        description: The kind.
                      path:
                        type: string
                        description: Keys joined by `/`. `\/` is a slash, and `name[]` a list that is never created.
                        minLength: 1
                      create:
                        type: boolean
                        description: Add the field where it is missing.
                    additionalProperties: false
                varReference:
                  type: array
                  description: Fields in which vars are expanded.
                  items:
                    type: object
                    required:
                    - path
                    properties:
                      group:
                        type: string
                        description: The API group; `core` for the core group alone.
                      version:
                        type: string
                        description: The API version.
                      kind:
                        type: string
                        description: The kind.
                      path:
                        type: string
                        description: Keys joined by `/`. `\/` is a slash, and `name[]` a list that is never created.
                        minLength: 1
                      create:
                        type: boolean
                        description: Add the field where it is missing.
                    additionalProperties: false
                replicas:
                  type: array
                  description: Fields that hold a replica count.
                  items:
                    type: object
                    required:
                    - path
                    properties:
                      group:
                        type: string
                        description: The API group; `core` for the core group alone.
                      version:
                        type: string
                        description: The API version.
                      kind:
                        type: string
                        description: The kind.
                      path:
                        type: string
                        description: Keys joined by `/`. `\/` is a slash, and `name[]` a list that is never created.
                        minLength: 1
                      create:
                        type: boolean
                        description: Add the field where it is missing.
                    additionalProperties: false
                nameReference:
                  type: array
                  description: References to follow.
                  items:
                    type: object
                    required:
                    - kind
                    properties:
                      group:
                        type: string
                        description: The API group; `core` for the core group alone.
                      version:
                        type: string
                        description: The API version.
                      kind:
                        type: string
                        description: The kind that is referred to.
                        minLength: 1
                      fieldSpecs:
                        type: array
                        description: The fields that hold its name.
                        default: []
                        items:
                          type: object
                          required:
                          - path
                          properties:
                            group:
                              type: string
                              description: The API group; `core` for the core group alone.
                            version:
                              type: string
                              description: The API version.
                            kind:
                              type: string
                              description: The kind.
                            path:
                              type: string
                              description: Keys joined by `/`. `\/` is a slash, and `name[]` a list that is never created.
                              minLength: 1
                            create:
                              type: boolean
                              description: Add the field where it is missing.
                          additionalProperties: false
                    additionalProperties: false
                workloads:
                  type: array
                  description: Custom kinds to treat like a Deployment.
                  items:
                    type: object
                    required:
                    - kind
                    - podTemplate
                    properties:
                      group:
                        type: string
                        description: The API group; `core` for the core group alone.
                      version:
                        type: string
                        description: The API version.
                      kind:
                        type: string
                        description: The kind.
                        minLength: 1
                      podTemplate:
                        type: string
                        description: The path of the pods' `metadata` and `spec`.
                      selector:
                        type: string
                        description: The path of the label selector that finds those pods.
                    additionalProperties: false
                kindFacts:
                  type: array
                  description: The scope, references, selectors, images and made objects of kinds; see docs/kind-facts.md.
                  items:
                    type: object
                    additionalProperties: true
              additionalProperties: false
          crds:
            type: array
            description: "OpenAPI definitions that mark such fields: file names, or their content inline."
            items:
              additionalProperties: true
          explain:
            type: boolean
            description: Report each change as an info result.
        additionalProperties: false
