apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop-web
  namespace: retail
  labels:
    platform.example.com/app: shop
    platform.example.com/worker: web
    type: web
    env: production
  annotations:
    krm-fleet.dev/owner: ExampleApp/retail/shop
    krm-fleet.dev/generated-as: Deployment.apps/shop-web
spec:
  selector:
    matchLabels:
      platform.example.com/app: shop
      platform.example.com/worker: web
  template:
    metadata:
      labels:
        platform.example.com/app: shop
        platform.example.com/worker: web
        type: web
        env: production
    spec:
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: app
        image: registry.example.com/shop:1.4.2
        command:
        - node
        - server.js
        env:
        - name: ENV
          value: production
        - name: PORT
          value: "3000"
        - name: KUBE_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: LOG_LEVEL
          value: info
        - name: THREADS
          value: "4"
        envFrom:
        - secretRef:
            name: shop-keys
        ports:
        - name: http
          containerPort: 3000
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
          limits:
            cpu: 500m
            memory: 512Mi
        readinessProbe:
          httpGet:
            path: /healthz
            port: 3000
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
  name: shop-web
  namespace: retail
  labels:
    platform.example.com/app: shop
    platform.example.com/worker: web
    type: web
    env: production
  annotations:
    krm-fleet.dev/owner: ExampleApp/retail/shop
    krm-fleet.dev/generated-as: Service/shop-web
spec:
  selector:
    platform.example.com/app: shop
    platform.example.com/worker: web
  ports:
  - name: http
    port: 80
    targetPort: http
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: shop-web
  namespace: retail
  labels:
    platform.example.com/app: shop
    platform.example.com/worker: web
    type: web
    env: production
  annotations:
    krm-fleet.dev/owner: ExampleApp/retail/shop
    krm-fleet.dev/generated-as: Ingress.networking.k8s.io/shop-web
spec:
  tls:
  - hosts:
    - shop.example.com
    secretName: shop-web-tls
  rules:
  - host: shop.example.com
    http:
      paths:
      - path: /
        pathType: Prefix
        backend:
          service:
            name: shop-web
            port:
              name: http
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: shop-web
  namespace: retail
  labels:
    platform.example.com/app: shop
    platform.example.com/worker: web
    type: web
    env: production
  annotations:
    krm-fleet.dev/owner: ExampleApp/retail/shop
    krm-fleet.dev/generated-as: HorizontalPodAutoscaler.autoscaling/shop-web
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: shop-web
  minReplicas: 2
  maxReplicas: 10
  metrics:
  - type: ContainerResource
    containerResource:
      name: cpu
      container: app
      target:
        type: Utilization
        averageUtilization: 70
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: shop-web
  namespace: retail
  labels:
    platform.example.com/app: shop
    platform.example.com/worker: web
    type: web
    env: production
  annotations:
    krm-fleet.dev/owner: ExampleApp/retail/shop
    krm-fleet.dev/generated-as: PodDisruptionBudget.policy/shop-web
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      platform.example.com/app: shop
      platform.example.com/worker: web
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
        image: registry.example.com/shop:1.4.2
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
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
          limits:
            cpu: 500m
            memory: 512Mi
        readinessProbe:
          exec:
            command:
            - bin/job-worker-readiness-probe
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: shop-cleanup
  namespace: retail
  labels:
    platform.example.com/app: shop
    platform.example.com/worker: cleanup
    type: cron
    env: production
  annotations:
    krm-fleet.dev/owner: ExampleApp/retail/shop
    krm-fleet.dev/generated-as: CronJob.batch/shop-cleanup
spec:
  schedule: 0 3 * * *
  concurrencyPolicy: Forbid
  jobTemplate:
    metadata:
      labels:
        platform.example.com/app: shop
        platform.example.com/worker: cleanup
        type: cron
        env: production
    spec:
      template:
        metadata:
          labels:
            platform.example.com/app: shop
            platform.example.com/worker: cleanup
            type: cron
            env: production
        spec:
          restartPolicy: Never
          automountServiceAccountToken: false
          securityContext:
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          containers:
          - name: app
            image: registry.example.com/shop:1.4.2
            command:
            - node
            - cleanup.js
            args:
            - --days
            - "30"
            env:
            - name: KUBE_NAMESPACE
              valueFrom:
                fieldRef:
                  fieldPath: metadata.namespace
            - name: ENV
              value: production
            resources:
              requests:
                cpu: 100m
                memory: 128Mi
              limits:
                cpu: 500m
                memory: 512Mi
            securityContext:
              allowPrivilegeEscalation: false
              capabilities:
                drop:
                - ALL
