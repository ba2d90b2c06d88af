from django.contrib import admin
from django.contrib.auth import views as auth
from django.urls import include, path

from campaigns.site import views

urlpatterns = [
    path("sign-in/", auth.LoginView.as_view(template_name="site/sign_in.html"), name="sign_in"),
    path("sign-out/", auth.LogoutView.as_view(), name="sign_out"),
    path("password/", auth.PasswordChangeView.as_view(), name="password"),
    path("health/", views.health, name="health"),
    path("admin/", admin.site.urls),
    path("", include("campaigns.urls")),
    path("", include("campaigns.characters.urls")),
    path("", include("campaigns.monsters.urls")),
    path("", include("campaigns.fights.urls")),
]
