apiVersion: config.kubernetes.io/v1alpha1
kind: KRMFunctionDefinition
metadata:
  name: example-app
spec:
  group: platform.example.com
  description: Expands an ExampleApp into the Deployments, Services and Ingresses that run it.
  publisher: krm-fleet
  names:
    kind: ExampleApp
  versions:
  - name: v1alpha1
    idempotent: true
    usage: README.md
    examples:
    - examples
    runtime:
      container:
        image: localhost/krm-fleet/example-app:dev
        requireNetwork: false
        requireStorageMount: false
    schema:
      openAPIV3Schema:
        type: object
        description: An app made of web workers and job workers that share one image.
        required:
        - apiVersion
        - kind
        - metadata
        - env
        - workloads
        properties:
          apiVersion:
            type: string
            enum:
            - platform.example.com/v1alpha1
          kind:
            type: string
            enum:
            - ExampleApp
          metadata:
            type: object
            description: Standard object metadata, with a name.
            required:
            - name
            properties:
              name:
                type: string
                description: The name of this resource.
              namespace:
                type: string
                description: The namespace of the generated resources.
              labels:
                type: object
                additionalProperties:
                  type: string
              annotations:
                type: object
                additionalProperties:
                  type: string
            additionalProperties: true
          env:
            type: string
            description: Where the app runs.
            enum:
            - production
            - staging
            - development
          appImage:
            type: string
            description: The image that the workers run; by default registry.example.com/path/to/<name>.
            pattern: ^\S+$
          datastores:
            type: object
            description: The databases that the app uses.
            properties:
              postgresInstance:
                type: string
                description: Requests its credentials, and gives the workers DATABASE_URL.
                pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                maxLength: 253
            additionalProperties: false
          workloads:
            type: object
            description: "What to run: webWorkers, jobWorkers or both."
            minProperties: 1
            properties:
              webWorkers:
                type: array
                description: Workers that answer HTTP requests.
                items:
                  type: object
                  required:
                  - name
                  - domains
                  properties:
                    name:
                      type: string
                      description: Names its Deployment, Service and Ingress.
                      pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$
                      maxLength: 63
                    replicas:
                      type: integer
                      description: How many pods to run.
                      minimum: 0
                      maximum: 2147483647
                      default: 3
                    resources:
                      type: string
                      description: The CPU and memory of each pod.
                      enum:
                      - small
                      - medium
                      - large
                      default: small
                    domains:
                      type: array
                      description: The hosts that it serves.
                      minItems: 1
                      uniqueItems: true
                      items:
                        type: string
                        pattern: ^(\*\.)?[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                        maxLength: 253
                  additionalProperties: false
              jobWorkers:
                type: array
                description: Workers that run background jobs.
                items:
                  type: object
                  required:
                  - name
                  - queues
                  properties:
                    name:
                      type: string
                      description: Names its Deployment.
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                      maxLength: 63
                    replicas:
                      type: integer
                      description: How many pods to run.
                      minimum: 0
                      maximum: 2147483647
                      default: 1
                    resources:
                      type: string
                      description: The CPU and memory of each pod.
                      enum:
                      - small
                      - medium
                      - large
                      default: small
                    queues:
                      type: array
                      description: The queues that it works on.
                      minItems: 1
                      uniqueItems: true
                      items:
                        type: string
                        pattern: ^[^,]+$
                  additionalProperties: false
            additionalProperties: false
          overrides:
            type: object
            description: Changes beyond these fields. Each entry is inline, or a file name.
            properties:
              additionalResources:
                type: array
                description: More resources to generate.
                items:
                  required:
                  - apiVersion
                  - kind
                  - metadata
                  properties:
                    apiVersion:
                      type: string
                      description: Such as apps/v1.
                      minLength: 1
                    kind:
                      type: string
                      description: Such as Deployment.
                      minLength: 1
                    metadata:
                      type: object
                      description: Says which resource this is.
                      required:
                      - name
                      properties:
                        name:
                          type: string
                          description: The name of the resource.
                          minLength: 1
                        namespace:
                          type: string
                          description: By default, the custom resource's.
                        $patch:
                          description: "Refused: would take away the name; put it beside `kind`, or in labels or annotations"
                      additionalProperties: true
                  additionalProperties: true
              resourcePatches:
                type: array
                description: Strategic merge patches, each for the generated resource that it names.
                items:
                  required:
                  - apiVersion
                  - kind
                  - metadata
                  properties:
                    apiVersion:
                      type: string
                      description: Such as apps/v1.
                      minLength: 1
                    kind:
                      type: string
                      description: Such as Deployment.
                      minLength: 1
                    metadata:
                      type: object
                      description: Says which resource this is.
                      required:
                      - name
                      properties:
                        name:
                          type: string
                          description: The name of the resource.
                          minLength: 1
                        namespace:
                          type: string
                          description: By default, the custom resource's.
                        $patch:
                          description: "Refused: would take away the name; put it beside `kind`, or in labels or annotations"
                      additionalProperties: true
                  additionalProperties: true
              containerPatches:
                type: array
                description: Strategic merge patches for the generated containers.
                items:
                  properties:
                    name:
                      type: string
                      description: Limits the patch to the containers of this name.
                      minLength: 1
                    kind:
                      description: "Refused: a container has no kind; list a patch for a whole resource under resourcePatches"
                  additionalProperties: true
            additionalProperties: false
          explain:
            type: boolean
            description: Report each change as an info result.
        additionalProperties: false
