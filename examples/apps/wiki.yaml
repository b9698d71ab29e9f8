apiVersion: platform.example.com/v1beta1
kind: ExampleApp
metadata:
  name: wiki
  namespace: retail
env: production
appImage: registry.example.com/wiki:3.0.1
workloads:
  webWorkers:
    - name: web
      domains: [wiki.example.com]
      replicas: 1
