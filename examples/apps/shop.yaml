apiVersion: platform.example.com/v1beta1
kind: ExampleApp
metadata:
  name: shop
  namespace: retail
env: production
appImage: registry.example.com/shop:1.4.2
workloads:
  webWorkers:
    - name: web
      domains: [shop.example.com]
      tls: true
      command: [node, server.js]
      port: 3000
      healthCheck: /healthz
      autoscaling: {min: 2, max: 10}
      variables: {LOG_LEVEL: info, THREADS: 4}
      secrets: [shop-keys]
  jobWorkers:
    - name: mailer
      queues: [receipts, newsletters]
  cronJobs:
    - name: cleanup
      schedule: 0 3 * * *
      command: [node, cleanup.js]
      args: [--days, 30]
