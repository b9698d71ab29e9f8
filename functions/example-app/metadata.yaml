apiVersion: config.kubernetes.io/v1alpha1
kind: KRMFunctionDefinition
metadata:
  name: example-app
image: localhost/krm-fleet/example-app
description: Expands an ExampleApp into the Deployments, Services, Ingresses and CronJobs that run it.
tags:
- generator
sourceURL: functions/example-app
examplePackageURLs:
- functions/example-app/examples
emails: []
license: NOASSERTION
spec:
  group: platform.example.com
  description: Expands an ExampleApp into the Deployments, Services, Ingresses and CronJobs that run it.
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
  - name: v1beta1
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
        description: An app made of web workers, job workers and cron jobs that share one image.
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
            - platform.example.com/v1beta1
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
            description: "What to run: any of webWorkers, jobWorkers and cronJobs."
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
                      description: Names its resources, after the app's name and a dash.
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                      maxLength: 63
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
                      minItems: 1
                      items:
                        type: string
                    args:
                      type: array
                      description: The arguments of its container.
                      items:
                        type: string
                    variables:
                      type: object
                      description: Environment variables, by name.
                      additionalProperties:
                        type: string
                    secrets:
                      type: array
                      description: Secrets whose keys become environment variables.
                      uniqueItems: true
                      items:
                        type: string
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                        maxLength: 253
                    domains:
                      type: array
                      description: The hosts that it serves.
                      minItems: 1
                      uniqueItems: true
                      items:
                        type: string
                        pattern: ^(\*\.)?[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                        maxLength: 253
                    replicas:
                      type: integer
                      description: How many pods to run; by default 3.
                      minimum: 0
                      maximum: 2147483647
                    autoscaling:
                      type: object
                      description: Lets CPU use decide how many pods to run.
                      required:
                      - max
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
                      additionalProperties: false
                    port:
                      type: integer
                      description: Where it listens.
                      minimum: 1
                      maximum: 65535
                      default: 8080
                    healthCheck:
                      type: string
                      description: The path that answers once a pod is ready.
                      pattern: ^/\S*$
                      default: /ping
                    tls:
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                      maxLength: 253
                      description: Serves HTTPS with the certificate in this Secret, or for true, in <app>-<worker>-tls.
                      properties:
                        secretName:
                          type: string
                          description: The Secret with the certificate.
                          pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                          maxLength: 253
                      additionalProperties: false
                  additionalProperties: false
              jobWorkers:
                type: array
                description: Workers that run background jobs.
                items:
                  type: object
                  required:
                  - name
                  properties:
                    name:
                      type: string
                      description: Names its resources, after the app's name and a dash.
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                      maxLength: 63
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
                      minItems: 1
                      items:
                        type: string
                    args:
                      type: array
                      description: The arguments of its container.
                      items:
                        type: string
                    variables:
                      type: object
                      description: Environment variables, by name.
                      additionalProperties:
                        type: string
                    secrets:
                      type: array
                      description: Secrets whose keys become environment variables.
                      uniqueItems: true
                      items:
                        type: string
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                        maxLength: 253
                    replicas:
                      type: integer
                      description: How many pods to run.
                      minimum: 0
                      maximum: 2147483647
                      default: 1
                    queues:
                      type: array
                      description: The queues that it works on.
                      minItems: 1
                      uniqueItems: true
                      items:
                        type: string
                        pattern: ^[^,]+$
                  additionalProperties: false
              cronJobs:
                type: array
                description: Workers that run on a schedule.
                items:
                  type: object
                  required:
                  - name
                  - schedule
                  properties:
                    name:
                      type: string
                      description: Names its resources, after the app's name and a dash.
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                      maxLength: 63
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
                      minItems: 1
                      items:
                        type: string
                    args:
                      type: array
                      description: The arguments of its container.
                      items:
                        type: string
                    variables:
                      type: object
                      description: Environment variables, by name.
                      additionalProperties:
                        type: string
                    secrets:
                      type: array
                      description: Secrets whose keys become environment variables.
                      uniqueItems: true
                      items:
                        type: string
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                        maxLength: 253
                    schedule:
                      type: string
                      description: When it runs, such as "0 3 * * *".
                    replicas:
                      description: "Refused: a cron job runs one pod at a time; remove this"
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
