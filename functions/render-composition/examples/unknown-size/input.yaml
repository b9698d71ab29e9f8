apiVersion: shop.example.org/v1
kind: XBucket
metadata:
  name: logs
spec:
  size: huge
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
