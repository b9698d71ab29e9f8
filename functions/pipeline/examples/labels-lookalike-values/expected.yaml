apiVersion: v1
kind: ServiceAccount
metadata:
  name: cart
  labels:
    audited: "on"
    country: "no"
    build: "4e21"
    shard: "010"
    version: "2.50"
  annotations:
    opens: "9:30"
    parent: "null"
    since: "2023-05-06"
