format: 2
title: Desk
