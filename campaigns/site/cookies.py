from django.contrib.messages.storage.cookie import CookieStorage


class MessageStorage(CookieStorage):
    cookie_name = "quickfray_messages"  # Django has no setting for this name
