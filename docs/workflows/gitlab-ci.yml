# For a private project that holds problems/ and submissions/.
grade:
  image: node:22-bookworm
  variables:
    JUIZ_URL: FILL-IN-THE-GIT-URL-OF-JUIZ
  before_script:
    - git clone --depth 1 "$JUIZ_URL" /opt/juiz
    - (cd /opt/juiz && npm ci && npm link)
  script:
    - juiz grade submissions --out results --cache-dir .juiz-cache
  cache:
    paths: [.juiz-cache]
    when: always
  artifacts:
    when: always
    paths: [results]
    reports:
      junit: results/junit.xml
