---
apiVersion: apps.example.com/v1
kind: PostgresSecretRequest
metadata:
  name: shop-db
  namespace: retail
  annotations:
    krm-fleet.dev/owner: ExampleApp/retail/shop
    krm-fleet.dev/generated-as: PostgresSecretRequest.apps.example.com/shop-db
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop-storefront
  namespace: retail
  labels:
    platform.example.com/app: shop
    platform.example.com/worker: storefront
    type: web
    env: production
  annotations:
    krm-fleet.dev/owner: ExampleApp/retail/shop
    krm-fleet.dev/generated-as: Deployment.apps/shop-storefront
spec:
  replicas: 3
  selector:
    matchLabels:
      platform.example.com/app: shop
      platform.example.com/worker: storefront
  template:
    metadata:
      labels:
        platform.example.com/app: shop
        platform.example.com/worker: storefront
        type: web
        env: production
    spec:
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: app
        image: registry.example.com/path/to/shop
        args:
        - web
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
        ports:
        - name: http
          containerPort: 8080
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
          capabilities:
            drop:
            - ALL
---
apiVersion: v1
kind: Service
metadata:
  name: shop-storefront
  namespace: retail
  labels:
    platform.example.com/app: shop
    platform.example.com/worker: storefront
    type: web
    env: production
  annotations:
    krm-fleet.dev/owner: ExampleApp/retail/shop
    krm-fleet.dev/generated-as: Service/shop-storefront
spec:
  selector:
    platform.example.com/app: shop
    platform.example.com/worker: storefront
  ports:
  - name: http
    port: 80
    targetPort: http
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: shop-storefront
  namespace: retail
  labels:
    platform.example.com/app: shop
    platform.example.com/worker: storefront
    type: web
    env: production
  annotations:
    krm-fleet.dev/owner: ExampleApp/retail/shop
    krm-fleet.dev/generated-as: Ingress.networking.k8s.io/shop-storefront
spec:
  rules:
  - host: shop.example.com
    http:
      paths:
      - path: /
        pathType: Prefix
        backend:
          service:
            name: shop-storefront
            port:
              name: http
  - host: "*.shop.example.com"
    http:
      paths:
      - path: /
        pathType: Prefix
        backend:
          service:
            name: shop-storefront
            port:
              name: http
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: shop-storefront
  namespace: retail
  labels:
    platform.example.com/app: shop
    platform.example.com/worker: storefront
    type: web
    env: production
  annotations:
    krm-fleet.dev/owner: ExampleApp/retail/shop
    krm-fleet.dev/generated-as: PodDisruptionBudget.policy/shop-storefront
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      platform.example.com/app: shop
      platform.example.com/worker: storefront
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop-mailer
  namespace: retail
  labels:
    platform.example.com/app: shop
    platform.example.com/worker: mailer
    type: jobs
    env: production
  annotations:
    krm-fleet.dev/owner: ExampleApp/retail/shop
    krm-fleet.dev/generated-as: Deployment.apps/shop-mailer
spec:
  replicas: 1
  selector:
    matchLabels:
      platform.example.com/app: shop
      platform.example.com/worker: mailer
  template:
    metadata:
      labels:
        platform.example.com/app: shop
        platform.example.com/worker: mailer
        type: jobs
        env: production
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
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
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
