extends: ../ferry
