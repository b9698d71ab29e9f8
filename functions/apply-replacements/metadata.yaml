apiVersion: config.kubernetes.io/v1alpha1
kind: KRMFunctionDefinition
metadata:
  name: apply-replacements
image: localhost/krm-fleet/apply-replacements
description: Copies values from one field to others, with the type that each target needs.
tags:
- mutator
sourceURL: functions/apply-replacements
examplePackageURLs:
- functions/apply-replacements/examples
emails: []
license: NOASSERTION
spec:
  group: fn.krm-fleet.dev
  description: Copies values from one field to others, with the type that each target needs.
  publisher: krm-fleet
  names:
    kind: ReplacementTransformer
  versions:
  - name: v1alpha1
    idempotent: true
    usage: README.md
    examples:
    - examples
    runtime:
      container:
        image: localhost/krm-fleet/apply-replacements:dev
        requireNetwork: false
        requireStorageMount: false
    schema:
      openAPIV3Schema:
        type: object
        description: kustomize's spelling.
        required:
        - apiVersion
        - kind
        - replacements
        properties:
          apiVersion:
            type: string
            enum:
            - fn.krm-fleet.dev/v1alpha1
          kind:
            type: string
            enum:
            - ReplacementTransformer
          metadata:
            type: object
            description: Standard object metadata.
            properties:
              name:
                type: string
              namespace:
                type: string
            additionalProperties: true
          replacements:
            type: array
            description: Values to copy, in order. Each sees what the last one wrote.
            items:
              type: object
              properties:
                source:
                  type: object
                  description: The one resource and field to read.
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
                    fieldPath:
                      type: string
                      description: Keys joined by dots; `metadata.name` if left out.
                    options:
                      type: object
                      description: How to read the field.
                      properties:
                        delimiter:
                          type: string
                          description: Splits the text into parts.
                        index:
                          type: integer
                          description: The part, from 0. In a target, a negative one prepends and a larger one appends.
                        indexFromEnd:
                          type: integer
                          description: "The part, counted from the end: 1 is the last."
                          minimum: 1
                        encoding:
                          type: string
                          description: The field, or the document that the path enters, is base64.
                          enum:
                          - base64
                        ifMissing:
                          type: string
                          description: With `skip`, a missing resource or field skips the replacement.
                          enum:
                          - error
                          - skip
                        create:
                          type: boolean
                          description: Has no effect on a source.
                      additionalProperties: false
                  additionalProperties: false
                sourceValue:
                  description: A literal value, in place of `source`.
                sources:
                  type: object
                  description: Named sources for `format`, each written like `source`.
                  minProperties: 1
                  additionalProperties:
                    type: object
                    description: The one resource and field to read.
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
                      fieldPath:
                        type: string
                        description: Keys joined by dots; `metadata.name` if left out.
                      options:
                        type: object
                        description: How to read the field.
                        properties:
                          delimiter:
                            type: string
                            description: Splits the text into parts.
                          index:
                            type: integer
                            description: The part, from 0. In a target, a negative one prepends and a larger one appends.
                          indexFromEnd:
                            type: integer
                            description: "The part, counted from the end: 1 is the last."
                            minimum: 1
                          encoding:
                            type: string
                            description: The field, or the document that the path enters, is base64.
                            enum:
                            - base64
                          ifMissing:
                            type: string
                            description: With `skip`, a missing resource or field skips the replacement.
                            enum:
                            - error
                            - skip
                          create:
                            type: boolean
                            description: Has no effect on a source.
                        additionalProperties: false
                    additionalProperties: false
                format:
                  type: string
                  description: Text with `{name}` for each of `sources`. `{{` and `}}` give braces.
                targets:
                  type: array
                  description: Where to write the value.
                  items:
                    type: object
                    required:
                    - select
                    properties:
                      select:
                        type: object
                        description: The resources to write to; `{}` selects all.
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
                      reject:
                        type: array
                        description: Leaves out a resource that meets all of one entry.
                        items:
                          type: object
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
                      fieldPaths:
                        type: array
                        description: Keys joined by dots, with indexes, `[key=value]` and `*`; `metadata.name` if left out.
                        items:
                          type: string
                      options:
                        type: object
                        description: How to write the fields.
                        properties:
                          delimiter:
                            type: string
                            description: Splits the text into parts.
                          index:
                            type: integer
                            description: The part, from 0. In a target, a negative one prepends and a larger one appends.
                          indexFromEnd:
                            type: integer
                            description: "The part, counted from the end: 1 is the last."
                            minimum: 1
                          encoding:
                            type: string
                            description: The field, or the document that the path enters, is base64.
                            enum:
                            - base64
                          ifMissing:
                            type: string
                            description: With `skip`, a resource that lacks the field is left alone.
                            enum:
                            - error
                            - skip
                          create:
                            type: boolean
                            description: Add the field where it is missing.
                          type:
                            type: string
                            description: The type to write, whatever the schema says.
                            enum:
                            - string
                            - integer
                            - number
                            - boolean
                            - object
                            - array
                        additionalProperties: false
                    additionalProperties: false
                path:
                  type: string
                  description: A file with one replacement or a list, in place of all else.
                  minLength: 1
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
