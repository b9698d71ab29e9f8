apiVersion: apps/v1
kind: Deployment
metadata:
  name: pages
  labels:
    name: pages
    type: web
    env: staging
  annotations:
    krm-fleet.dev/owner: ExampleApp/wiki
    krm-fleet.dev/generated-as: Deployment.apps/pages
spec:
  replicas: 2
  selector:
    matchLabels:
      name: pages
      type: web
      env: staging
  template:
    metadata:
      labels:
        name: pages
        type: web
        env: staging
    spec:
      containers:
      - name: app
        image: registry.example.com/docs/wiki:2.4
        args:
        - web
        ports:
        - name: http
          containerPort: 8080
        env:
        - name: ENV
          value: staging
        - name: PORT
          value: "8080"
        - name: KUBE_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: DATABASE_URL
          valueFrom:
            secretKeyRef:
              name: database-url
              key: DATABASE_URL
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
          limits:
            cpu: 500m
            memory: 512Mi
        readinessProbe:
          httpGet:
            path: /ping
            port: 8080
            httpHeaders:
            - name: X-Forwarded-Proto
              value: https
          initialDelaySeconds: 20
          timeoutSeconds: 3
        securityContext:
          allowPrivilegeEscalation: false
        envFrom:
        - configMapRef:
            name: wiki-settings
      - name: log-shipper
        image: registry.example.com/tools/log-shipper:1.0
        securityContext:
          allowPrivilegeEscalation: false
---
apiVersion: v1
kind: Service
metadata:
  name: pages
  labels:
    name: pages
    type: web
    env: staging
  annotations:
    krm-fleet.dev/owner: ExampleApp/wiki
    krm-fleet.dev/generated-as: Service/pages
spec:
  selector:
    name: pages
    type: web
    env: staging
  ports:
  - name: http
    port: 80
    targetPort: http
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: pages
  labels:
    name: pages
    type: web
    env: staging
  annotations:
    krm-fleet.dev/owner: ExampleApp/wiki
    krm-fleet.dev/generated-as: Ingress.networking.k8s.io/pages
spec:
  rules:
  - host: wiki.example.com
    http:
      paths:
      - path: /
        pathType: Prefix
        backend:
          service:
            name: pages
            port:
              name: http
  ingressClassName: internal
---
apiVersion: apps.example.com/v1
kind: PostgresSecretRequest
metadata:
  name: wiki-db
  annotations:
    krm-fleet.dev/owner: ExampleApp/wiki
    krm-fleet.dev/generated-as: PostgresSecretRequest.apps.example.com/wiki-db
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: wiki-settings
  annotations:
    krm-fleet.dev/owner: ExampleApp/wiki
    krm-fleet.dev/generated-as: ConfigMap/wiki-settings
data:
  READ_ONLY: "no"
