# Publishes the default branch to GitLab Pages. Other branches get a preview to download.
#
# Before the first run, under Settings, CI/CD, Variables, set GRIDSITE_REPOSITORY to the git URL of gridsite's source.
# Do not protect the variable, or other branches will not see it.
variables:
  GRIDSITE_REF: HEAD # or a tag, or a whole commit hash, to stay on one version

.gridsite:
  image: swift:6.3-bookworm
  cache:
    - key: gridsite-package
      paths: [.gridsite/package]
    - key: gridsite-pictures
      paths: [.gridsite/cache]
  before_script:
    - |
      : "${GRIDSITE_REPOSITORY:?set this variable to the git URL of gridsite, in the CI/CD settings}"
      git init --quiet .gridsite/source
      git -C .gridsite/source fetch --quiet --depth 1 "$GRIDSITE_REPOSITORY" "$GRIDSITE_REF"
      git -C .gridsite/source checkout --quiet FETCH_HEAD
      revision=$(git -C .gridsite/source rev-parse HEAD)
    - |
      export DEBIAN_FRONTEND=noninteractive
      apt-get update -qq
      if [ ! -d ".gridsite/package/$revision" ]; then
        rm -rf .gridsite/package
        apt-get install -y -qq --no-install-recommends make
        make -C .gridsite/source package PACKAGE_FOLDER="../package/$revision"
      fi
      apt-get install -y -qq --no-install-recommends "./.gridsite/package/$revision"/*.deb ffmpeg

publish:
  extends: .gridsite
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    - gridsite build --cache .gridsite/cache --base-url "$CI_PAGES_URL"
  pages: true
  artifacts:
    paths: [public]

preview:
  extends: .gridsite
  rules:
    - if: $CI_COMMIT_BRANCH && $CI_COMMIT_BRANCH != $CI_DEFAULT_BRANCH
  script:
    - gridsite check
    - gridsite build --cache .gridsite/cache --preview
  artifacts:
    paths: [public]
    expire_in: 7 days
