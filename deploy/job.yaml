# Pre-generates a world as an Indexed Job, a shard for each pod. Set the image, the claim and the arguments, then:
#
#   kubectl apply --filename deploy/job.yaml
#
# The claim must be ReadWriteMany, on a file system that has locks, and hold the packs in `packs`. A pod that is replaced
# resumes its shard.
apiVersion: batch/v1
kind: Job
metadata:
  name: worldloom-generate
spec:
  completionMode: Indexed
  completions: 8 # The N of --shard below.
  parallelism: 8
  backoffLimitPerIndex: 3
  podFailurePolicy:
    rules:
      # An eviction is no fault of the shard's.
      - action: Ignore
        onPodConditions:
          - type: DisruptionTarget
            status: "True"
      # A wrong call stays wrong.
      - action: FailJob
        onExitCodes:
          operator: In
          values: [2]
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: generate
          image: registry.example.com/worldloom:0.1.0
          args:
            - generate
            - /data/packs/Assets.zip
            - /data/packs/my-mod
            - --world=My_World
            - --seed=42
            - --radius=8192
            - --out=/data/world
            - --shard=$(SHARD)/8
            - --threads=$(CORES)
          env:
            - name: SHARD
              valueFrom:
                fieldRef:
                  fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
            - name: CORES
              valueFrom:
                resourceFieldRef:
                  resource: requests.cpu
          resources:
            requests:
              cpu: "4"
              memory: 1Gi
            limits:
              memory: 1Gi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: data
              mountPath: /data
      volumes:
        - name: data
          persistentVolumeClaim:
            claimName: worldloom
