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
    storage: false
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
                    command:
                      description: Only in v1beta1.
                      x-kubernetes-preserve-unknown-fields: true
                      not: {}
                    args:
                      description: Only in v1beta1.
                      x-kubernetes-preserve-unknown-fields: true
                      not: {}
                    variables:
                      description: Only in v1beta1.
                      x-kubernetes-preserve-unknown-fields: true
                      not: {}
                    secrets:
                      description: Only in v1beta1.
                      x-kubernetes-preserve-unknown-fields: true
                      not: {}
                    autoscaling:
                      description: Only in v1beta1.
                      x-kubernetes-preserve-unknown-fields: true
                      not: {}
                    port:
                      description: Only in v1beta1.
                      x-kubernetes-preserve-unknown-fields: true
                      not: {}
                    healthCheck:
                      description: Only in v1beta1.
                      x-kubernetes-preserve-unknown-fields: true
                      not: {}
                    tls:
                      description: Only in v1beta1.
                      x-kubernetes-preserve-unknown-fields: true
                      not: {}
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
                    command:
                      description: Only in v1beta1.
                      x-kubernetes-preserve-unknown-fields: true
                      not: {}
                    args:
                      description: Only in v1beta1.
                      x-kubernetes-preserve-unknown-fields: true
                      not: {}
                    variables:
                      description: Only in v1beta1.
                      x-kubernetes-preserve-unknown-fields: true
                      not: {}
                    secrets:
                      description: Only in v1beta1.
                      x-kubernetes-preserve-unknown-fields: true
                      not: {}
                  required:
                  - name
                  - queues
              cronJobs:
                description: Only in v1beta1.
                x-kubernetes-preserve-unknown-fields: true
                not: {}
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
  - name: v1beta1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        description: An app made of web workers, job workers and cron jobs that share one image.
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
            description: "What to run: any of webWorkers, jobWorkers and cronJobs."
            properties:
              webWorkers:
                type: array
                description: Workers that answer HTTP requests.
                items:
                  type: object
                  properties:
                    name:
                      type: string
                      description: Names its resources, after the app's name and a dash.
                      maxLength: 63
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                    resources:
                      type: string
                      description: The CPU and memory of each pod.
                      enum:
                      - small
                      - medium
                      - large
                      default: small
                    command:
                      type: array
                      description: Replaces the image's entry point.
                      items:
                        x-kubernetes-preserve-unknown-fields: true
                        maxProperties: 0
                        maxItems: 0
                      minItems: 1
                    args:
                      type: array
                      description: The arguments of its container.
                      items:
                        x-kubernetes-preserve-unknown-fields: true
                        maxProperties: 0
                        maxItems: 0
                    variables:
                      type: object
                      description: Environment variables, by name.
                      additionalProperties:
                        x-kubernetes-preserve-unknown-fields: true
                        maxProperties: 0
                        maxItems: 0
                    secrets:
                      type: array
                      description: Secrets whose keys become environment variables.
                      items:
                        type: string
                        maxLength: 253
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                      x-kubernetes-list-type: set
                    domains:
                      type: array
                      description: The hosts that it serves.
                      items:
                        type: string
                        maxLength: 253
                        pattern: ^(\*\.)?[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                      minItems: 1
                      x-kubernetes-list-type: set
                    replicas:
                      type: integer
                      description: How many pods to run; by default 3.
                      minimum: 0
                      maximum: 2147483647
                    autoscaling:
                      type: object
                      description: Lets CPU use decide how many pods to run.
                      properties:
                        min:
                          type: integer
                          description: The fewest pods.
                          minimum: 1
                          maximum: 2147483647
                          default: 1
                        max:
                          type: integer
                          description: The most pods.
                          minimum: 1
                          maximum: 2147483647
                      required:
                      - max
                    port:
                      type: integer
                      description: Where it listens.
                      minimum: 1
                      maximum: 65535
                    healthCheck:
                      type: string
                      description: The path that answers once a pod is ready.
                      pattern: ^/\S*$
                    tls:
                      description: Serves HTTPS with the certificate in this Secret, or for true, in <app>-<worker>-tls.
                      x-kubernetes-preserve-unknown-fields: true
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
                      description: Names its resources, after the app's name and a dash.
                      maxLength: 63
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                    resources:
                      type: string
                      description: The CPU and memory of each pod.
                      enum:
                      - small
                      - medium
                      - large
                      default: small
                    command:
                      type: array
                      description: Replaces the image's entry point.
                      items:
                        x-kubernetes-preserve-unknown-fields: true
                        maxProperties: 0
                        maxItems: 0
                      minItems: 1
                    args:
                      type: array
                      description: The arguments of its container.
                      items:
                        x-kubernetes-preserve-unknown-fields: true
                        maxProperties: 0
                        maxItems: 0
                    variables:
                      type: object
                      description: Environment variables, by name.
                      additionalProperties:
                        x-kubernetes-preserve-unknown-fields: true
                        maxProperties: 0
                        maxItems: 0
                    secrets:
                      type: array
                      description: Secrets whose keys become environment variables.
                      items:
                        type: string
                        maxLength: 253
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                      x-kubernetes-list-type: set
                    replicas:
                      type: integer
                      description: How many pods to run.
                      minimum: 0
                      maximum: 2147483647
                      default: 1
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
              cronJobs:
                type: array
                description: Workers that run on a schedule.
                items:
                  type: object
                  properties:
                    name:
                      type: string
                      description: Names its resources, after the app's name and a dash.
                      maxLength: 63
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                    resources:
                      type: string
                      description: The CPU and memory of each pod.
                      enum:
                      - small
                      - medium
                      - large
                      default: small
                    command:
                      type: array
                      description: Replaces the image's entry point.
                      items:
                        x-kubernetes-preserve-unknown-fields: true
                        maxProperties: 0
                        maxItems: 0
                      minItems: 1
                    args:
                      type: array
                      description: The arguments of its container.
                      items:
                        x-kubernetes-preserve-unknown-fields: true
                        maxProperties: 0
                        maxItems: 0
                    variables:
                      type: object
                      description: Environment variables, by name.
                      additionalProperties:
                        x-kubernetes-preserve-unknown-fields: true
                        maxProperties: 0
                        maxItems: 0
                    secrets:
                      type: array
                      description: Secrets whose keys become environment variables.
                      items:
                        type: string
                        maxLength: 253
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                      x-kubernetes-list-type: set
                    schedule:
                      type: string
                      description: When it runs, such as "0 3 * * *".
                  required:
                  - name
                  - schedule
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
