apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: bucket
spec:
  compositeTypeRef: {apiVersion: platform.example.com/v1, kind: XBucket}
  mode: Pipeline
  pipeline:
  - step: compose
    functionRef: {name: function-patch-and-transform}
    input:
      apiVersion: pt.fn.crossplane.io/v1beta1
      kind: Resources
      resources:
      - name: bucket
        base:
          apiVersion: s3.aws.upbound.io/v1beta1
          kind: Bucket
        patches:
        - fromFieldPath: spec.area
          toFieldPath: spec.forProvider.region
          transforms:
          - type: map
            map: {europe: eu-north-1, america: us-east-2}
        - type: CombineFromComposite
          combine:
            variables: [{fromFieldPath: spec.team}, {fromFieldPath: metadata.name}]
            strategy: string
            string: {fmt: '%s-%s'}
          toFieldPath: metadata.annotations[crossplane.io/external-name]
          transforms:
          - type: string
            string: {type: Convert, convert: ToLower}
        - fromFieldPath: spec.contact
          toFieldPath: spec.forProvider.tags.owner
          transforms:
          - type: string
            string: {type: Regexp, regexp: {match: '^(\w+)@.+', group: 1}}
