apiVersion: v1
kind: Pod
metadata:
  name: &app eu-cart
  labels:
    app: cart
spec:
  containers:
  - name: cart
    image: example.com/shop/cart:v2
