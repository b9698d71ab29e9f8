apiVersion: platform.example.com/v1
kind: XBucket
metadata:
  name: receipts
spec:
  area: europe
  team: Shop
  contact: billing@example.com
