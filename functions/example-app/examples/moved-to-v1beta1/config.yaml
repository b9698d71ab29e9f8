apiVersion: platform.example.com/v1beta1
kind: ExampleApp
metadata:
  name: shop
  namespace: retail
env: production
workloads:
  webWorkers:
    - name: storefront
      domains: [shop.example.com, '*.shop.example.com']
  jobWorkers:
    - name: mailer
      resources: medium
      queues: [receipts, newsletters]
datastores:
  postgresInstance: shop-db
