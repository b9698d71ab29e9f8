apiVersion: apps/v1
kind: Deployment
metadata:
  name: storefront
  namespace: retail
  labels:
    name: storefront
    type: web
    env: production
  annotations:
    krm-fleet.dev/owner: ExampleApp/retail/shop
    krm-fleet.dev/generated-as: Deployment.apps/storefront
spec:
  replicas: 3
  selector:
    matchLabels:
      name: storefront
      type: web
      env: production
  template:
    metadata:
      labels:
        name: storefront
        type: web
        env: production
    spec:
      containers:
      - name: app
        image: registry.example.com/path/to/shop
        args:
        - web
        ports:
        - name: http
          containerPort: 8080
        env:
        - name: ENV
          value: production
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
---
apiVersion: v1
kind: Service
metadata:
  name: storefront
  namespace: retail
  labels:
    name: storefront
    type: web
    env: production
  annotations:
    krm-fleet.dev/owner: ExampleApp/retail/shop
    krm-fleet.dev/generated-as: Service/storefront
spec:
  selector:
    name: storefront
    type: web
    env: production
  ports:
  - name: http
    port: 80
    targetPort: http
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: storefront
  namespace: retail
  labels:
    name: storefront
    type: web
    env: production
  annotations:
    krm-fleet.dev/owner: ExampleApp/retail/shop
    krm-fleet.dev/generated-as: Ingress.networking.k8s.io/storefront
spec:
  rules:
  - host: shop.example.com
    http:
      paths:
      - path: /
        pathType: Prefix
        backend:
          service:
            name: storefront
            port:
              name: http
  - host: "*.shop.example.com"
    http:
      paths:
      - path: /
        pathType: Prefix
        backend:
          service:
            name: storefront
            port:
              name: http
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: mailer
  namespace: retail
  labels:
    name: mailer
    type: jobs
    env: production
  annotations:
    krm-fleet.dev/owner: ExampleApp/retail/shop
    krm-fleet.dev/generated-as: Deployment.apps/mailer
spec:
  replicas: 1
  selector:
    matchLabels:
      name: mailer
      type: jobs
      env: production
  template:
    metadata:
      labels:
        name: mailer
        type: jobs
        env: production
    spec:
      automountServiceAccountToken: false
      containers:
      - name: app
        image: registry.example.com/path/to/shop
        args:
        - job-worker
        - --queues
        - receipts,newsletters
        - --workers
        - "4"
        env:
        - name: KUBE_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: ENV
          value: production
        - name: DATABASE_URL
          valueFrom:
            secretKeyRef:
              name: database-url
              key: DATABASE_URL
        resources:
          requests:
            cpu: "1"
            memory: 1Gi
          limits:
            cpu: "2"
            memory: 2Gi
        readinessProbe:
          exec:
            command:
            - bin/job-worker-readiness-probe
---
apiVersion: apps.example.com/v1
kind: PostgresSecretRequest
metadata:
  name: shop-db
  namespace: retail
  annotations:
    krm-fleet.dev/owner: ExampleApp/retail/shop
    krm-fleet.dev/generated-as: PostgresSecretRequest.apps.example.com/shop-db
