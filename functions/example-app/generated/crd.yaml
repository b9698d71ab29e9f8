apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: exampleapps.platform.example.com
spec:
  group: platform.example.com
  names:
    kind: ExampleApp
    plural: exampleapps
  scope: Namespaced
  versions:
  - name: v1alpha1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        description: An app made of web workers and job workers that share one image.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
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
                maxLength: 253
                pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
          workloads:
            type: object
            description: "What to run: webWorkers, jobWorkers or both."
            properties:
              webWorkers:
                type: array
                description: Workers that answer HTTP requests.
                items:
                  type: object
                  properties:
                    name:
                      type: string
                      description: Names its Deployment, Service and Ingress.
                      maxLength: 63
                      pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$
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
                      items:
                        type: string
                        maxLength: 253
                        pattern: ^(\*\.)?[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                      minItems: 1
                      x-kubernetes-list-type: set
                  required:
                  - name
                  - domains
              jobWorkers:
                type: array
                description: Workers that run background jobs.
                items:
                  type: object
                  properties:
                    name:
                      type: string
                      description: Names its Deployment.
                      maxLength: 63
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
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
                      items:
                        type: string
                        pattern: ^[^,]+$
                      minItems: 1
                      x-kubernetes-list-type: set
                  required:
                  - name
                  - queues
            minProperties: 1
          overrides:
            type: object
            description: Changes beyond these fields. Each entry is inline, or a file name.
            properties:
              additionalResources:
                type: array
                description: More resources to generate.
                items:
                  x-kubernetes-preserve-unknown-fields: true
              resourcePatches:
                type: array
                description: Strategic merge patches, each for the generated resource that it names.
                items:
                  x-kubernetes-preserve-unknown-fields: true
              containerPatches:
                type: array
                description: Strategic merge patches for the generated containers.
                items:
                  x-kubernetes-preserve-unknown-fields: true
          explain:
            type: boolean
            description: Report each change as an info result.
        required:
        - apiVersion
        - kind
        - metadata
        - env
        - workloads
