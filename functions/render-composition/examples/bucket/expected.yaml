apiVersion: shop.example.org/v1
kind: XBucket
metadata:
  name: logs
spec:
  size: small
---
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: bucket
spec:
  compositeTypeRef: {apiVersion: shop.example.org/v1, kind: XBucket}
  mode: Pipeline
  pipeline:
  - step: compose
    functionRef: {name: function-patch-and-transform}
    input:
      apiVersion: pt.fn.crossplane.io/v1beta1
      kind: Resources
      resources:
      - name: bucket
        base: {apiVersion: cloud.example.org/v1, kind: Bucket}
        patches:
        - {type: FromEnvironmentFieldPath, fromFieldPath: region, toFieldPath: spec.region}
        - fromFieldPath: spec.size
          toFieldPath: spec.quota
          transforms:
          - {type: map, map: {small: 10, large: 100}}
---
apiVersion: cloud.example.org/v1
kind: Bucket
spec:
  region: eu-north-1
  quota: 10
metadata:
  generateName: logs-
  annotations:
    crossplane.io/composition-resource-name: bucket
    krm-fleet.dev/rendered-from: XBucket/logs
  labels:
    crossplane.io/composite: logs
  ownerReferences:
  - apiVersion: shop.example.org/v1
    kind: XBucket
    name: logs
    uid: ""
    controller: true
    blockOwnerDeletion: true
  name: logs-5b7a1e715e72
