apiVersion: fn.krm-fleet.dev/v1alpha1
kind: RenderComposition
metadata:
  name: preview
context:
  apiextensions.crossplane.io/environment: {region: eu-north-1}
