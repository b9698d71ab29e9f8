# The nightly invoices.
apiVersion: batch/v1
kind: CronJob
metadata:
    name: invoices
    annotations: # filled in by the release
spec:
    schedule: '0 3 * * *'
    jobTemplate:
        spec:
            template:
                metadata: {labels: {app: invoices}}
                spec:
                    restartPolicy: Never
                    containers:
                      - name: app
                        image: example.com/shop/invoices:v1
