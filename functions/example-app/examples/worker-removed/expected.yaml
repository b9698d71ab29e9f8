apiVersion: apps/v1
kind: Deployment
metadata:
  name: nightly
  labels:
    name: nightly
    type: jobs
    env: development
  annotations:
    krm-fleet.dev/owner: ExampleApp/reports
    krm-fleet.dev/generated-as: Deployment.apps/nightly
spec:
  replicas: 0 # Comments stay.
  selector:
    matchLabels:
      name: nightly
      type: jobs
      env: development
  template:
    metadata:
      labels:
        name: nightly
        type: jobs
        env: development
    spec:
      automountServiceAccountToken: false
      containers:
      - name: app
        image: registry.example.com/path/to/reports
        args:
        - job-worker
        - --queues
        - exports
        - --workers
        - "2"
        env:
        - name: KUBE_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: ENV
          value: development
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
          limits:
            cpu: 500m
            memory: 512Mi
        readinessProbe:
          exec:
            command:
            - bin/job-worker-readiness-probe
---
# Not generated, so not touched.
apiVersion: v1
kind: ConfigMap
metadata: {name: hourly}
