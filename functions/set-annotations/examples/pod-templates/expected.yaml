# The nightly invoices.
apiVersion: batch/v1
kind: CronJob
metadata:
    name: invoices
    annotations: # filled in by the release
        example.com/pager: 800-555-0100
        example.com/audited: "yes"
spec:
    schedule: '0 3 * * *'
    jobTemplate:
        spec:
            template:
                metadata: {labels: {app: invoices}, annotations: {example.com/pager: 800-555-0100, example.com/audited: "yes"}}
                spec:
                    restartPolicy: Never
                    containers:
                      - name: app
                        image: example.com/shop/invoices:v1
        metadata:
            annotations:
                example.com/pager: 800-555-0100
                example.com/audited: "yes"
