resources:
  - app.yaml
vars:
  - name: DOMAIN
    objref: { apiVersion: v1, kind: ConfigMap, name: settings }
    fieldref: { fieldpath: data.DOMAIN }
